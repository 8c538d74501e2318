- id: tajrid-al-asma-wa-al-kuna
  name:
    ar: تجريد الأسماء والكنى المذكورة في كتاب المتفق والمفترق
    en: Tajrid al-Asma wa-l-Kuna
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96233
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      year: 1432/2011
      volumes: 2
  relations:
    abridgement-of:
      - al-muttafiq-wa-al-muftariq
  ids:
    openiti: 0580IbnCaliIbnAbiYacla.TajridAsmaWaKuna
  sources:
    - work: openiti
      at: 0580IbnCaliIbnAbiYacla.TajridAsmaWaKuna
      for:
        - author
    - work: shamela
      at: "96233"
      for:
        - name
        - author
  review:
    status: model-labelled
