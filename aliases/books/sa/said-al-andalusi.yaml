- id: tabaqat-al-umam
  name:
    ar: طبقات الأمم
    en: Tabaqat al-Umam
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    english-title:
      - Book of the Categories of Nations
  sources:
    - work: hadiyya
      at: 1/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-akhbar-al-umam
  name:
    ar: جوامع أخبار الأمم من العرب والعجم
    en: Jawami Akhbar al-Umam min al-Arab wa-l-Ajam
    translit: Jawāmiʻ akhbār al-umam min al-ʻArab wa-al-ʻAjam
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/317
      for:
        - name
        - author
  review:
    status: model-labelled
