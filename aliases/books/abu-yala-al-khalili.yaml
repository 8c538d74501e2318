- id: al-irshad-al-khalili
  name:
    ar: الإرشاد في معرفة علماء الحديث
    en: al-Irshad fi Ma'rifat Ulama al-Hadith
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الإرشاد
  editions:
    - shamela: 12993
  review:
    status: model-labelled
