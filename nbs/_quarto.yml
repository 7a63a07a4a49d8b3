project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    grid:
      body-width: 900px

wrap: none
filters: [links.lua, sources.lua]

website:
  title: asd_nb
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - index.ipynb
      - 01_features.ipynb
      - 02_vidnn.ipynb
      - 03_cpc_vae.ipynb
      - 04_vae_gmm.ipynb
      - 05_ddpm.ipynb
      - 06_results.ipynb
      - section: Guides
        contents:
          - guides/your_machine.ipynb
          - guides/alarms.ipynb
          - guides/dcase.ipynb
          - guides/new_detector.ipynb
          - guides/speed.ipynb
          - guides/limits.ipynb
          - results/alarms.ipynb
          - results/epochs.ipynb
          - results/chain.ipynb
          - results/explanations.ipynb
          - results/measure.ipynb
          - results/peers.ipynb
      - section: Beyond the report
        contents: beyond/*.ipynb
      - section: Tools
        contents: tools/**
      - section: The shared base
        contents: core/**
      - section: Checks
        contents: checks/*.ipynb
