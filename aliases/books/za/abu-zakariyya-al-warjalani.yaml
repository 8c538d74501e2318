- id: siyar-al-aimma-wa-akhbaruhum
  name:
    ar: سير الأئمة وأخبارهم
    en: Siyar al-A'imma wa-Akhbaruhum
    translit: Siyar al-aʼimmah wa-akhbāruhum
  genres:
    - history
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: vercelani-ebu-zekeriyya
      for:
        - name
        - author
  review:
    status: model-labelled
