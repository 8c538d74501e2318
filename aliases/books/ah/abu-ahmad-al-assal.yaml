- id: karamat-al-awliya-abu-ahmad-al-assal
  name:
    ar: كرامات الأولياء لأبي أحمد العسال
    en: Karamat al-Awliya li-Abi Ahmad al-Assal
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/43
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghusl-al-juma-abu-ahmad-al-assal
  name:
    ar: غسل الجمعة لأبي أحمد العسال
    en: Ghusl al-Jum'a li-Abi Ahmad al-Assal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/43
      for:
        - name
        - author
  review:
    status: model-labelled
