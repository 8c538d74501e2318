- id: khamsa-nizami
  name:
    ar: خمسة نظامي
    en: Khamsat Nizami
    translit: Khamsat Niẓāmī
  language: fa
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - Panj Ganj
      - Khamsa of Nizami
    english-gloss:
      - The Five Treasures
      - The Quintet of Nizami
  translations:
    - language: ru
      title: Пять поэм
  sources:
    - work: kashf
      at: 1/724
      for:
        - name
        - author
  review:
    status: model-labelled

- id: layla-wa-majnun-nizami
  name:
    ar: ليلى والمجنون
    en: Layla wa-l-Majnun
    translit: Laylá wa-al-Majnūn
  language: fa
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - Layla and Majnun
      - Layli and Majnun
  translations:
    - language: de
      title: Leila und Madschnun
    - language: tr
      title: Leylâ ile Mecnun
    - language: ru
      title: Лейли и Меджнун
  relations:
    part-of:
      - khamsa-nizami
  sources:
    - work: hadiyya
      at: 1/225
      for:
        - author
  review:
    status: model-labelled

- id: makhzan-al-asrar
  name:
    ar: مخزن الأسرار
    en: Makhzan al-Asrar
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - The Treasury of Mysteries
  relations:
    part-of:
      - khamsa-nizami
  sources:
    - work: hadiyya
      at: 1/225
      for:
        - name
        - author
    - work: fihrist
      at: work_3764
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khusraw-wa-shirin
  name:
    ar: خسرو وشيرين
    en: Khusraw wa-Shirin
    translit: Khusraw wa-Shīrīn
  language: fa
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - Khosrow and Shirin
  translations:
    - language: de
      title: Chosrou und Schirin
    - language: fr
      title: Le Roman de Chosroès et Chîrîn
    - language: ru
      title: Хосров и Ширин
  relations:
    part-of:
      - khamsa-nizami
  sources:
    - work: hadiyya
      at: 1/225
      for:
        - name
        - author
    - work: fihrist
      at: work_20153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haft-paykar
  name:
    ar: هفت بيكر
    en: Haft Paykar
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - khamsa-nizami
  sources:
    - work: hadiyya
      at: 1/225
      for:
        - name
        - author
    - work: fihrist
      at: work_4361
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iskandarnama-nizami-ganjavi
  name:
    ar: إسكندرنامه
    en: Iskandarnama
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - khamsa-nizami
  sources:
    - work: hadiyya
      at: 1/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharafnama-nizami-ganjavi
  name:
    ar: شرفنامه لنظامي الكنجوي
    en: Sharafnama li-Nizami al-Ganjawi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20309
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: iqbalnama-nizami-ganjavi
  name:
    ar: إقبالنامه لنظامي الكنجوي
    en: Iqbalnama li-Nizami al-Ganjawi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_5153
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
