- id: al-irshad-ila-sabil-al-rashad
  name:
    ar: الإرشاد إلى سبيل الرشاد
    en: al-Irshad ila Sabil al-Rashad
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 13571
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة ناشرون
      year: 1419/1998
  ids:
    openiti: 0428AbuCaliHashimi.IrshadIlaSabilRashad
  sources:
    - work: openiti
      at: 0428AbuCaliHashimi.IrshadIlaSabilRashad
      for:
        - author
    - work: shamela
      at: "13571"
      for:
        - name
        - author
  review:
    status: model-labelled
