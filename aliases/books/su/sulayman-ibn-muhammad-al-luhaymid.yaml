- id: tafsir-al-quran-al-karim-li-al-luhaymid
  name:
    ar: تفسير القرآن الكريم للهيميد
    en: Tafsir al-Qur'an al-Karim li-l-Luhaymid
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 831
  review:
    status: model-labelled

- id: durus-fiqhiyya-li-al-luhaymid
  name:
    ar: دروس فقهية للهيميد
    en: Durus Fiqhiyya li-l-Luhaymid
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 913
  review:
    status: model-labelled

- id: sharh-bulugh-al-maram-li-al-luhaymid
  name:
    ar: شرح بلوغ المرام للهيميد
    en: Sharh Bulugh al-Maram li-l-Luhaymid
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1115
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: sharh-manhaj-al-salikin
  name:
    ar: شرح منهج السالكين وتوضيح الفقه في الدين
    en: Sharh Manhaj al-Salikin
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 832
  relations:
    commentary-on:
      - manhaj-al-salikin
  review:
    status: model-labelled
