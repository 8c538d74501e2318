- id: kashf-al-manahij-wa-al-tanaqih
  name:
    ar: كشف المناهج والتناقيح في تخريج أحاديث المصابيح
    en: Kashf al-Manahij wa-l-Tanaqih
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 17063
      editor: محمد إسحاق محمد إبراهيم
      publisher: الدار العربية للموسوعات
      place: بيروت
      year: 1425/2004
      volumes: 5
  relations:
    study-of:
      - masabih-al-sunna
  ids:
    openiti: 0803SadrDinMunawi.KashfManahij
  sources:
    - work: kahhala
      at: 8/192
      for:
        - author
  review:
    status: model-labelled
