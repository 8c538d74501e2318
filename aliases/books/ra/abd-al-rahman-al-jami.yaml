- id: al-fawaid-al-diyaiyya
  name:
    ar: الفوائد الضيائية
    en: al-Fawa'id al-Diya'iyya
    translit: al-Fawāʼid al-Ḍiyāʼīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - شرح الجامي
      - شرح ملا جامي
      - شرح الجامي على الكافية
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  ids:
    openiti: 0898NurDinJami.FawaidDiyaiyya
  sources:
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafahat-al-uns
  name:
    ar: نفحات الأنس
    en: Nafahat al-Uns
    translit: Nafaḥāt al-uns
  language: fa
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    full-title:
      - نفحات الأنس من حضرات القدس
    english-gloss:
      - Breaths of Intimacy
      - Breaths of Fellowship
      - Breezes of Intimacy
  translations:
    - language: tr
      title: Evliyâ Menkıbeleri
  sources:
    - work: kashf
      at: 2/1967
      for:
        - name
        - author
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
    - work: fihrist
      at: work_20616
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haft-awrang
  name:
    ar: هفت أورنك
    en: Haft Awrang
    translit: Haft awrang
  language: fa
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - The Seven Thrones
  sources:
    - work: kashf
      at: 2/2044
      for:
        - name
        - author
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
    - work: fihrist
      at: work_2460
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ahrar
  name:
    ar: تحفة الأحرار
    en: Tuhfat al-Ahrar
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - haft-awrang
  sources:
    - work: kashf
      at: 1/361
      for:
        - name
        - author
    - work: fihrist
      at: work_202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: subhat-al-abrar
  name:
    ar: سبحة الأبرار
    en: Subhat al-Abrar
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - haft-awrang
  sources:
    - work: kashf
      at: 2/975
      for:
        - name
        - author
    - work: fihrist
      at: work_414
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silsilat-al-dhahab-li-al-jami
  name:
    ar: سلسلة الذهب
    en: Silsilat al-Dhahab
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - haft-awrang
  sources:
    - work: kashf
      at: 2/996
      for:
        - name
        - author
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
    - work: fihrist
      at: work_20951
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salaman-wa-absal
  name:
    ar: سلامان وأبسال
    en: Salaman wa-Absal
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - haft-awrang
  sources:
    - work: kashf
      at: 2/995
      for:
        - name
        - author
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shawahid-al-nubuwwa
  name:
    ar: شواهد النبوة
    en: Shawahid al-Nubuwwa
  language: fa
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1066
      for:
        - name
        - author
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
    - work: fihrist
      at: work_713
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-nusus
  name:
    ar: نقد النصوص
    en: Naqd al-Nusus
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-fakhira-li-al-jami
  name:
    ar: الدرة الفاخرة للجامي
    en: al-Durra al-Fakhira li-l-Jami
  genres:
    - creed
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Precious Pearl
  sources:
    - work: kashf
      at: 1/742
      for:
        - author
    - work: hadiyya
      at: 1/534
      for:
        - author
    - work: kahhala
      at: 5/122
      for:
        - author
  review:
    status: model-labelled

- id: yusuf-wa-zulaykha
  name:
    ar: يوسف وزليخا
    en: Yusuf wa-Zulaykha
    translit: Yūsuf wa-Zulaykhā
  language: fa
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - Joseph and Zuleikha
  relations:
    part-of:
      - haft-awrang
  sources:
    - work: kashf
      at: 2/2055
      for:
        - name
        - author
    - work: fihrist
      at: work_20147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: baharistan-abd-al-rahman-al-jami
  name:
    ar: بهارستان
    en: Baharistan
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Abode of Spring
      - The Spring Garden
  sources:
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
    - work: fihrist
      at: work_601
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawaih-al-jami
  name:
    ar: لوائح الجامي
    en: Lawa'ih al-Jami
  language: fa
  genres:
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: Les Jaillissements de lumière
  sources:
    - work: kashf
      at: 2/1570
      for:
        - author
    - work: fihrist
      at: work_20830
      for:
        - author
  review:
    status: model-labelled

- id: diwan-al-jami
  name:
    ar: ديوان الجامي
    en: Diwan al-Jami
    translit: Dīwān al-Jāmī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20688
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: fatihat-al-shabab
  name:
    ar: فاتحة الشباب
    en: Fatihat al-Shabab
    translit: Fātiḥat al-shabāb
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_7437
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: layla-va-majnun-li-al-jami
  name:
    ar: ليلى ومجنون للجامي
    en: Layla va Majnun li-l-Jami
    translit: Laylá va Majnūn lil-Jāmī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20437
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khiradnamah-i-iskandari
  name:
    ar: خردنامه إسكندري
    en: Khiradnamah-i Iskandari
    translit: Khiradnāmah-ʼi Iskandarī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_8867
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ruqaat-i-jami
  name:
    ar: رقعات جامي
    en: Ruqa'at-i Jami
    translit: Ruqaʻāt-i Jāmī
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_1724
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: manaqib-shaykh-al-islam-abd-allah-al-ansari
  name:
    ar: مناقب شيخ الإسلام عبد الله الأنصاري
    en: Manaqib Shaykh al-Islam Abd Allah al-Ansari
    translit: Manāqib Shaykh al-Islām ʻAbd Allāh al-Anṣārī
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1842
      for:
        - name
        - author
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nay-namah-li-al-jami
  name:
    ar: ني نامه للجامي
    en: Nay Namah li-l-Jami
    translit: Nay nāmah lil-Jāmī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: fihrist
      at: work_8707
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: kulliyyat-jami
  name:
    ar: كليات جامي
    en: Kulliyyat Jami
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_1690
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: jala-al-ruh
  name:
    ar: جلاء الروح
    en: Jala al-Ruh
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/534
      for:
        - name
        - author
    - work: kashf
      at: 1/592
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lawami-anwar-al-kashf-wa-l-shuhud
  name:
    ar: لوامع أنوار الكشف والشهود على قلوب أرباب الذوق والوجود
    en: Lawami Anwar al-Kashf wa-l-Shuhud ala Qulub Arbab al-Dhawq wa-l-Wujud
  language: fa
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-qasida-al-khamriyya
  sources:
    - work: hadiyya
      at: 1/534
      for:
        - author
    - work: idah
      at: 2/414
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasitat-al-iqd-abd-al-rahman-al-jami
  name:
    ar: واسطة العقد لعبد الرحمن الجامي
    en: Wasitat al-Iqd li-Abd al-Rahman al-Jami
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_21391
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
