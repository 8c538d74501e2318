- id: al-madkhal-ila-sinaat-al-mantiq-li-jibrail-ibn-bukhtishu
  name:
    ar: المدخل إلى صناعة المنطق لجبرائيل بن بختيشوع
    en: al-Madkhal ila Sina'at al-Mantiq li-Jibra'il ibn Bukhtishu
    translit: al-Madkhal ilá ṣināʻat al-manṭiq li-Jibrāʼīl ibn Bukhtīshūʻ
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 3/113
      for:
        - name
        - author
  review:
    status: model-labelled
