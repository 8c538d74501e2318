- id: al-durra-al-yatima-al-kamila-al-mutaalliqa
  name:
    ar: الدرة اليتيمة الكاملة المتعلقة بالشهور الثلاثة الفاضلة
    en: al-Durra al-Yatima al-Kamila al-Muta'alliqa bi-l-Shuhur al-Thalatha al-Fadila
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/355
      for:
        - author
  review:
    status: model-labelled
