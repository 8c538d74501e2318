- id: al-hidaya-fi-takhrij-ahadith-al-bidaya
  name:
    ar: الهداية في تخريج أحاديث البداية
    en: al-Hidaya fi Takhrij Ahadith al-Bidaya
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 16738
  relations:
    study-of:
      - bidayat-al-mujtahid
  review:
    status: model-labelled
