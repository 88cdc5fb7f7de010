# The archives, their checksums and the Homebrew formula. `scripts/package` fills in the targets, and runs GoReleaser in
# a folder where the binaries lie as if cargo had just built them.
version: 2
project_name: afore

snapshot:
  version_template: "{{ .Env.AFORE_VERSION }}"

builds:
  - builder: rust
    tool: "true"
    targets: [TARGETS]

archives:
  # `package.metadata.binstall` and install.sh rely on these names.
  - name_template: "afore-{{ .Version }}-{{ .Target }}"
    wrap_in_directory: true
    format_overrides: [{ goos: windows, formats: [zip] }]
    files:
      - README.md
      - LICENSE-*
      - docs
      - man
      - completions
      - { src: "target/{{ .Target }}/THIRD-PARTY-LICENCES.txt", strip_parent: true }

checksum:
  name_template: SHA256SUMS

# A formula rather than a cask, which macOS would quarantine since the binary is not notarised.
brews:
  - description: Long-term memory for coding agents
    homepage: "{{ .Env.AFORE_REPOSITORY }}"
    url_template: "{{ .Env.AFORE_REPOSITORY }}/releases/download/v{{ .Version }}/{{ .ArtifactName }}"
    # It is only written here, but GoReleaser skips a formula that has no tap.
    repository: { name: homebrew-tap }
    custom_block: 'license any_of: ["MIT", "Apache-2.0"]'
    install: |
      bin.install "afore"
      man1.install Dir["man/man1/*.1"]
      bash_completion.install "completions/afore.bash" => "afore"
      zsh_completion.install "completions/_afore"
      fish_completion.install "completions/afore.fish"
      doc.install Dir["docs/*"], "THIRD-PARTY-LICENCES.txt"
    caveats: Run `afore setup` to give your coding agents their memory.
    test: |
      ENV["AFORE_BACKGROUND"] = "0"
      system bin/"afore", "remember", "Prices are stored in cents"
      assert_match "cents", shell_output("#{bin}/afore search prices --mode keyword")
