- id: kashf-al-manahij-wa-al-tanaqih
  name:
    ar: كشف المناهج والتناقيح في تخريج أحاديث المصابيح
    en: Kashf al-Manahij wa-l-Tanaqih
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 17063
  relations:
    study-of:
      - masabih-al-sunna
  ids:
    openiti: 0803SadrDinMunawi.KashfManahij
  review:
    status: model-labelled
