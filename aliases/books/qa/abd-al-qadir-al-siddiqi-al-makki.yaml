- id: tibyan-al-hukm
  name:
    ar: تبيان الحكم بالنصوص الدالة على الشرف من الأم
    en: Tibyan al-Hukm bi-l-Nusus al-Dalla ala al-Sharaf min al-Umm
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/603
      for:
        - name
        - author
    - work: idah
      at: 1/223
      for:
        - name
        - author
  review:
    status: model-labelled
