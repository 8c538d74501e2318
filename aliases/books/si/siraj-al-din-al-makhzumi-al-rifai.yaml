- id: al-bayan-fi-tafsir-al-quran-siraj-al-din-al-makhzumi-al-rifai
  name:
    ar: البيان في تفسير القرآن لسراج الدين المخزومي الرفاعي
    en: al-Bayan fi Tafsir al-Qur'an li-Siraj al-Din al-Makhzumi al-Rifa'i
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
    - work: hadiyya
      at: 2/210
      for:
        - name
        - author
    - work: idah
      at: 1/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-qalb-al-hazin
  name:
    ar: جلاء القلب الحزين
    en: Jala al-Qalb al-Hazin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: idah
      at: 1/363
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sihah-al-akhbar
  name:
    ar: صحاح الأخبار في نسب السادة الفاطمية الأخيار
    en: Sihah al-Akhbar fi Nasab al-Sada al-Fatimiyya al-Akhyar
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: idah
      at: 2/63
      for:
        - name
        - author
  review:
    status: model-labelled
