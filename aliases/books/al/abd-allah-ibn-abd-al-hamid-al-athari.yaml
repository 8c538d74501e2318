- id: al-iman-haqiqatuhu-khawarimuhu-nawaqiduhu
  name:
    ar: الإيمان حقيقته خوارمه نواقضه عند أهل السنة والجماعة
    en: al-Iman Haqiqatuhu Khawarimuhu Nawaqiduhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9837
      editor: عبد الرحمن بن صالح
      publisher: دار مدار الوطن
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: al-wajiz-fi-aqidat-al-salaf-al-salih
  name:
    ar: الوجيز في عقيدة السلف الصالح أهل السنة والجماعة
    en: al-Wajiz fi Aqidat al-Salaf al-Salih
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 30811
      editor: صالح بن عبد العزيز آل الشيخ
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled
