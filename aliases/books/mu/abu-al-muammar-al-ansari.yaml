- id: wafayat-al-shuyukh-li-abi-al-muammar-al-ansari
  name:
    ar: وفيات الشيوخ لأبي المعمر الأنصاري
    en: Wafayat al-Shuyukh li-Abi al-Mu'ammar al-Ansari
    translit: Wafayāt al-shuyūkh li-Abī al-Muʻammar al-Anṣārī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/2019
      for:
        - name
        - author
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
  review:
    status: model-labelled
