- id: al-nukat-fi-ijaz-al-quran
  name:
    ar: النكت في إعجاز القرآن
    en: al-Nukat fi I'jaz al-Qur'an
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  editions:
    - shamela: 13981
      editor: محمد خلف الله ومحمد زغلول سلام
      publisher: دار المعارف
      year: 1976 CE
  sources:
    - work: hadiyya
      at: 1/683
      for:
        - author
  review:
    status: model-labelled

- id: risalat-al-hudud
  name:
    ar: رسالة الحدود
    en: Risalat al-Hudud
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - الحدود في النحو
  editions:
    - shamela: 6981
      editor: إبراهيم السامرائي
      publisher: دار الفكر
      place: عمّان
  ids:
    openiti: 0384AbuHasanRummani.RisalatHudud
  sources:
    - work: fihrist
      at: work_10029
      for:
        - author
    - work: openiti
      at: 0384AbuHasanRummani.RisalatHudud
      for:
        - author
    - work: shamela
      at: "6981"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-kitab-sibawayh-al-rummani
  name:
    ar: شرح كتاب سيبويه
    en: Sharh Kitab Sibawayh
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18282
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0384AbuHasanRummani.SharhKitabSibawayhi
  sources:
    - work: idah
      at: 2/304
      for:
        - name
        - author
    - work: hadiyya
      at: 1/683
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-huruf
  name:
    ar: معاني الحروف
    en: Ma'ani al-Huruf
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 5353
  sources:
    - work: hadiyya
      at: 1/683
      for:
        - name
        - author
    - work: kahhala
      at: 7/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manazil-al-huruf
  name:
    ar: منازل الحروف
    en: Manazil al-Huruf
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6997
      editor: إبراهيم السامرائي
      publisher: دار الفكر
      place: عمّان
  ids:
    openiti: 0384AbuHasanRummani.ManazilHuruf
  sources:
    - work: fihrist
      at: work_10030
      for:
        - name
        - author
    - work: openiti
      at: 0384AbuHasanRummani.ManazilHuruf
      for:
        - author
    - work: shamela
      at: "6997"
      for:
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-fi-tafsir-al-quran
  name:
    ar: الجامع الكبير في تفسير القرآن
    en: al-Jami al-Kabir fi Tafsir al-Qur'an
    translit: al-Jāmiʻ al-kabīr fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - الجامع لعلم القرآن
  sources:
    - work: kashf
      at: 1/571
      for:
        - name
        - author
    - work: hadiyya
      at: 1/683
      for:
        - name
        - author
    - work: kahhala
      at: 7/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alfaz-al-mutaradifa-al-mutaqaribat-al-mana
  name:
    ar: الألفاظ المترادفة المتقاربة المعنى
    en: al-Alfaz al-Mutaradifa al-Mutaqaribat al-Ma'na
    translit: al-Alfāẓ al-mutarādifah al-mutaqāribat al-maʻná
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/683
      for:
        - name
        - author
    - work: tdv
      at: rummani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubtada-fi-al-nahw
  name:
    ar: المبتدأ في النحو
    en: al-Mubtada fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 7/162
      for:
        - name
        - author
    - work: hadiyya
      at: 1/683
      for:
        - name
        - author
  review:
    status: model-labelled
