- id: al-shama-al-mudiyya
  name:
    ar: الشمعة المضية
    en: al-Sham'a al-Mudiyya
  genres:
    - recitation
  prominence: 1
  aliases:
    full-title:
      - الشمعة المضية بنشر قراءات السبعة المرضية
  editions:
    - shamela: 5555
      editor: علي سيد أحمد جعفر
      publisher: مكتبة الرشد
      place: الرياض
      year: 1423/2003
      volumes: 2
  sources:
    - work: shamela
      at: "5555"
      for:
        - name
        - author
  review:
    status: model-labelled
