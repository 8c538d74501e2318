- id: kashf-al-asrar-al-nuraniyya-al-quraniyya
  name:
    ar: كشف الأسرار النورانية القرآنية
    en: Kashf al-Asrar al-Nuraniyya al-Qur'aniyya
    translit: Kashf al-asrār al-nūrānīyah al-Qurʼānīyah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
    - work: idah
      at: 2/356
      for:
        - name
        - author
    - work: kahhala
      at: 8/233
      for:
        - name
        - author
    - work: tdv
      at: iskenderani-muhammed-b-ahmed
      for:
        - name
        - author
    - work: fihrist
      at: work_1295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tibyan-al-asrar-al-rabbaniyya
  name:
    ar: تبيان الأسرار الربانية
    en: Tibyan al-Asrar al-Rabbaniyya
    translit: Tibyān al-asrār al-rabbānīyah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 1/223
      for:
        - name
        - author
    - work: kahhala
      at: 8/233
      for:
        - name
        - author
    - work: tdv
      at: iskenderani-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
