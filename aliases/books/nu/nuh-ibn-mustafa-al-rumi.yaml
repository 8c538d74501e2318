- id: al-qawl-al-dall
  name:
    ar: القول الدال على حياة الخضر ووجود الأبدال
    en: al-Qawl al-Dall ala Hayat al-Khadir wa-Wujud al-Abdal
    translit: al-Qawl al-dāll ʻalá ḥayāt al-Khaḍir wa-wujūd al-abdāl
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 2/248
      for:
        - name
        - author
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
  review:
    status: model-labelled
