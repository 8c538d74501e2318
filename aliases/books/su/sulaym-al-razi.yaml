- id: awali-malik-riwayat-sulaym-al-razi
  name:
    ar: عوالي مالك رواية سليم الرازي
    en: Awali Malik Riwayat Sulaym al-Razi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26655
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
      year: 1998 CE
  ids:
    openiti: 0447IbnAyyubRazi.CawaliMalik
  sources:
    - work: openiti
      at: 0447IbnAyyubRazi.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26655"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diya-al-qulub-fi-tafsir-al-quran
  name:
    ar: ضياء القلوب في تفسير القرآن
    en: Diya al-Qulub fi Tafsir al-Qur'an
    translit: Ḍiyāʼ al-qulūb fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1091
      for:
        - name
        - author
    - work: hadiyya
      at: 1/409
      for:
        - name
        - author
    - work: kahhala
      at: 4/243
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-al-furu-li-sulaym-al-razi
  name:
    ar: الإشارة في الفروع لسليم الرازي
    en: al-Ishara fi al-Furu li-Sulaym al-Razi
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/409
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ruus-al-masail-li-sulaym-al-razi
  name:
    ar: رؤوس المسائل لسليم الرازي
    en: Ru'us al-Masa'il li-Sulaym al-Razi
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/915
      for:
        - name
        - author
  review:
    status: model-labelled
