- id: al-jawhar-al-rafi-wa-wajh-al-maani
  name:
    ar: الجوهر الرفيع ووجه المعاني في معرفة أنواع البديع
    en: al-Jawhar al-Rafi wa-Wajh al-Ma'ani fi Ma'rifat Anwa al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/112
      for:
        - name
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
  review:
    status: model-labelled
