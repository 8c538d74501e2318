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
  ids:
    openiti: 0481AnsariHarawi.ManazilSairin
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
  ids:
    openiti: 0481AnsariHarawi.DhammKalam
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
  ids:
    openiti: 0481AnsariHarawi.ArbacunaFiDalailTawhid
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
