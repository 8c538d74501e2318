- id: rawdat-al-shuhada
  name:
    ar: روضة الشهداء
    en: Rawdat al-Shuhada
    translit: Rawḍat al-shuhadāʼ
  language: fa
  genres:
    - history
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Garden of the Martyrs
  sources:
    - work: kashf
      at: 1/926
      for:
        - name
        - author
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-i-suhayli
  name:
    ar: أنوار سهيلي
    en: Anwar-i Suhayli
    translit: Anwār-i Suhaylī
  language: fa
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Lights of Canopus
  translations:
    - language: tr
      title: Hümâyunnâme
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-i-muhsini
  name:
    ar: أخلاق محسني
    en: Akhlaq-i Muhsini
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/37
      for:
        - name
        - author
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-aliyya
  name:
    ar: المواهب العلية
    en: al-Mawahib al-Aliyya
  language: fa
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير حسيني
  sources:
    - work: hadiyya
      at: 1/317
      for:
        - name
        - author
    - work: fihrist
      at: work_7245
      for:
        - author
  review:
    status: model-labelled

- id: al-risala-al-aliyya-fi-al-ahadith-al-nabawiyya
  name:
    ar: الرسالة العلية في الأحاديث النبوية
    en: al-Risala al-Aliyya fi al-Ahadith al-Nabawiyya
    translit: al-Risālah al-ʻAlīyah fī al-aḥādīth al-nabawīyah
  language: fa
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: kashf
      at: 1/878
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/566
      for:
        - name
        - author
        - language
    - work: tdv
      at: huseyin-vaiz-i-kasifi
      for:
        - name
        - author
    - work: fihrist
      at: work_7112
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: badai-al-afkar
  name:
    ar: بدائع الأفكار في صنائع الأشعار
    en: Bada'i al-Afkar fi Sana'i al-Ash'ar
    translit: Badāʼiʻ al-afkār fī ṣanāʼiʻ al-ashʻār
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/169
      for:
        - name
        - author
        - language
    - work: tdv
      at: huseyin-vaiz-i-kasifi
      for:
        - name
        - author
    - work: fihrist
      at: work_498
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: asrar-i-qasimi
  name:
    ar: أسرار قاسمي
    en: Asrar-i Qasimi
    translit: Asrār-i Qāsimī
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/76
      for:
        - name
        - author
    - work: tdv
      at: huseyin-vaiz-i-kasifi
      for:
        - name
        - author
    - work: fihrist
      at: work_252
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: makhzan-al-insha
  name:
    ar: مخزن الإنشاء
    en: Makhzan al-Insha
    translit: Makhzan al-inshāʼ
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1638
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/317
      for:
        - name
        - author
        - language
    - work: tdv
      at: huseyin-vaiz-i-kasifi
      for:
        - name
        - author
    - work: fihrist
      at: work_7008
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lubb-i-lubab-i-manavi
  name:
    ar: لب لباب معنوي
    en: Lubb-i Lubab-i Ma'navi
    translit: Lubb-i lubāb-i Maʻnavī
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - لب لباب مثنوي
  sources:
    - work: idah
      at: 2/400
      for:
        - name
        - author
    - work: fihrist
      at: work_2818
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: jawahir-al-tafsir
  name:
    ar: جواهر التفسير لتحفة الأمير
    en: Jawahir al-Tafsir li-Tuhfat al-Amir
    translit: Jawāhir al-tafsīr li-tuḥfat al-amīr
  language: fa
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/613
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
        - language
    - work: tdv
      at: huseyin-vaiz-i-kasifi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sahifa-al-shahiyya
  name:
    ar: الصحيفة الشاهية
    en: al-Sahifa al-Shahiyya
    translit: al-Ṣaḥīfah al-shāhīyah
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/65
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_9731
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: qisas-va-athar-i-hatim-i-tai
  name:
    ar: قصص وآثار حاتم طائي
    en: Qisas va Athar-i Hatim-i Ta'i
    translit: Qiṣaṣ va āthār-i Ḥātim-i Ṭāʼī
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_5216
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lawaih-al-qamar
  name:
    ar: لوائح القمر
    en: Lawa'ih al-Qamar
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/317
      for:
        - name
        - author
    - work: idah
      at: 2/416
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-shams-husayn-waiz-kashifi
  name:
    ar: لوامع الشمس لحسين واعظ الكاشفي
    en: Lawami al-Shams li-Husayn Wa'iz al-Kashifi
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/34
      for:
        - name
        - author
  review:
    status: model-labelled
