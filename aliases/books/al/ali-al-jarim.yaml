- id: al-nahw-al-wadih
  name:
    ar: النحو الواضح في قواعد اللغة العربية
    en: al-Nahw al-Wadih
    translit: al-Naḥw al-wāḍiḥ fī qawāʻid al-lughah al-ʻArabīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - النحو الواضح
  editions:
    - shamela: 10018
      publisher: الدار المصرية السعودية
      volumes: 2
  ids:
    openiti: 1368CaliJarim.NahwWadih
  note: Written with Mustafa Amin.
  sources:
    - work: kahhala
      at: 7/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-balagha-al-wadiha
  name:
    ar: البلاغة الواضحة
    en: al-Balagha al-Wadiha
    translit: al-Balāghah al-wāḍiḥah
  genres:
    - rhetoric
  prominence: 3
  note: Written with Mustafa Amin.
  review:
    status: model-labelled
