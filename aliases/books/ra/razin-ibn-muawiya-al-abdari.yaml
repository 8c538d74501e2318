- id: tajrid-al-sihah
  name:
    ar: تجريد الصحاح
    en: Tajrid al-Sihah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/345
      for:
        - name
        - author
  review:
    status: model-labelled
