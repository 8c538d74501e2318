- id: tajdid-al-fikr-al-dini
  name:
    ar: تجديد الفكر الديني في الإسلام
    en: Tajdid al-Fikr al-Dini fi al-Islam
    translit: Tajdīd al-fikr al-dīnī fī al-Islām
  language: en
  genres:
    - philosophy
  prominence: 4
  aliases:
    popular-name:
      - تجديد التفكير الديني في الإسلام
    english-title:
      - The Reconstruction of Religious Thought in Islam
    english-gloss:
      - The Renewal of Religious Thought in Islam
  translations:
    - language: fr
      title: Reconstruire la pensée religieuse de l'islam
    - language: de
      title: Die Wiederbelebung des religiösen Denkens im Islam
    - language: tr
      title: İslam'da Dini Düşüncenin Yeniden Doğuşu
    - language: ur
      title: تشکیل جدید الٰہیات اسلامیہ
    - language: ru
      title: Реконструкция религиозной мысли в исламе
    - language: id
      title: Rekonstruksi Pemikiran Religius dalam Islam
  note: Written in English.
  review:
    status: model-labelled

- id: asrar-i-khudi
  name:
    ar: أسرار خودي
    en: Asrar-i Khudi
    translit: Asrār-i khūdī
  language: fa
  genres:
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Secrets of the Self
  translations:
    - language: fr
      title: Les Secrets du soi
    - language: tr
      title: Benliğin Sırları
  review:
    status: model-labelled

- id: rumuz-i-bikhudi
  name:
    ar: رموز بيخودي
    en: Rumuz-i Bikhudi
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - The Mysteries of Selflessness
  review:
    status: model-labelled

- id: payam-i-mashriq
  name:
    ar: بيام مشرق
    en: Payam-i Mashriq
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: darb-i-kalim
  name:
    ar: ضرب كليم
    en: Darb-i Kalim
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: bang-i-dara
  name:
    ar: بانك درا
    en: Bang-i Dara
    translit: Bāng-i darā
  language: ur
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - The Call of the Marching Bell
      - The Call of the Caravan Bell
  review:
    status: model-labelled

- id: bal-i-jibril
  name:
    ar: بال جبريل
    en: Bal-i Jibril
  language: ur
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Gabriel's Wing
  review:
    status: model-labelled

- id: jawidnama-muhammad-iqbal
  name:
    ar: جاويد نامه
    en: Jawidnama
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
