- id: manazil-al-sairin
  name:
    ar: منازل السائرين
    en: Manazil al-Sa'irin
    translit: Manāzil al-sāʼirīn
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - Stations of the Wayfarers
      - Stations of the Sufi Path
    english-gloss:
      - The Stations of the Travellers
      - Waystations of the Travellers
  translations:
    - language: fr
      title: Les Étapes des itinérants vers Dieu
  editions:
    - shamela: 6876
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0481AnsariHarawi.ManazilSairin
  sources:
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 6/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-kalam
  name:
    ar: ذم الكلام وأهله
    en: Dhamm al-Kalam
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - ذم الكلام
  editions:
    - shamela: 1427
      editor: عبد الرحمن بن عبد العزيز الشبل
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      volumes: 6
  ids:
    openiti: 0481AnsariHarawi.DhammKalam
  sources:
    - work: kashf
      at: 1/828
      for:
        - author
    - work: hadiyya
      at: 1/453
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-fi-dalail-al-tawhid
  name:
    ar: الأربعون في دلائل التوحيد
    en: al-Arba'un fi Dala'il al-Tawhid
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 6410
      editor: علي بن محمد بن ناصر الفقيهي
      place: المدينة المنورة
      year: 1404
  ids:
    openiti: 0481AnsariHarawi.ArbacunaFiDalailTawhid
  sources:
    - work: openiti
      at: 0481AnsariHarawi.ArbacunaFiDalailTawhid
      for:
        - author
    - work: shamela
      at: "6410"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munajatnama-abu-ismail-al-harawi
  name:
    ar: مناجات نامه
    en: Munajatnama
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Intimate Conversations
  review:
    status: model-labelled

- id: sad-maydan
  name:
    ar: صد ميدان
    en: Sad Maydan
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Hundred Fields
      - The Hundred Grounds
  review:
    status: model-labelled

- id: kanz-al-salikin
  name:
    ar: كنز السالكين
    en: Kanz al-Salikin
    translit: Kanz al-sālikīn
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: herevi-hace-abdullah
      for:
        - name
        - author
    - work: fihrist
      at: work_422
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: manaqib-al-imam-ahmad-ibn-hanbal-li-abi-ismail-al-harawi
  name:
    ar: مناقب الإمام أحمد بن حنبل لأبي إسماعيل الهروي
    en: Manaqib al-Imam Ahmad ibn Hanbal li-Abi Isma'il al-Harawi
    translit: Manāqib al-Imām Aḥmad ibn Ḥanbal li-Abī Ismāʻīl al-Harawī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 6/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faruq-fi-al-sifat
  name:
    ar: الفاروق في الصفات
    en: al-Faruq fi al-Sifat
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
  review:
    status: model-labelled
