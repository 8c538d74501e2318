- id: mufarrij-al-kurub
  name:
    ar: مفرج الكروب في أخبار بني أيوب
    en: Mufarrij al-Kurub
    translit: Mufarrij al-kurūb fī akhbār Banī Ayyūb
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مفرج الكروب
    english-gloss:
      - The Dispeller of Anxieties in the History of the Ayyubids
  editions:
    - shamela: 16362
      publisher: دار الكتب والوثائق القومية
      year: 1377/1957
      volumes: 5
  ids:
    openiti: 0697IbnWasil.MufarrijKurub
  sources:
    - work: kashf
      at: 2/1772
      for:
        - author
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
    - work: fihrist
      at: work_248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukhbat-al-fikar-fi-al-mantiq
  name:
    ar: نخبة الفكر في المنطق
    en: Nukhbat al-Fikar fi al-Mantiq
    translit: Nukhbat al-fikar fī al-manṭiq
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1937
      for:
        - name
        - author
    - work: hadiyya
      at: 2/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-albab
  name:
    ar: هداية الألباب في المنطق
    en: Hidayat al-Albab fi al-Mantiq
    translit: Hidāyat al-albāb fī al-manṭiq
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/139
      for:
        - name
        - author
    - work: idah
      at: 2/718
      for:
        - name
        - author
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-al-aghani
  name:
    ar: تجريد الأغاني
    en: Tajrid al-Aghani
    translit: Tajrīd al-Aghānī
  genres:
    - literature
  prominence: 2
  relations:
    abridgement-of:
      - al-aghani
  ids:
    openiti: 0697IbnWasil.TajridAghani
  sources:
    - work: hadiyya
      at: 2/138
      for:
        - name
        - author
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
    - work: openiti
      at: 0697IbnWasil.TajridAghani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarikh-al-salihi
  name:
    ar: التاريخ الصالحي
    en: al-Tarikh al-Salihi
    translit: al-Tārīkh al-Ṣāliḥī
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0697IbnWasil.TarikhSalihi
  sources:
    - work: openiti
      at: 0697IbnWasil.TarikhSalihi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mulakhkhas-al-arbain-ibn-wasil
  name:
    ar: ملخص الأربعين لابن واصل
    en: Mulakhkhas al-Arba'in li-Ibn Wasil
  genres:
    - creed
  prominence: 1
  relations:
    abridgement-of:
      - al-arbain-fi-usul-al-din-li-al-razi
  sources:
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
  review:
    status: model-labelled
