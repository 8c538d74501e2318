- id: adab-al-umra-wa-ahkamuha
  name:
    ar: آداب العمرة وأحكامها
    en: Adab al-Umra wa-Ahkamuha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36970
  review:
    status: model-labelled

- id: tafsir-ahmad-hutayba
  name:
    ar: تفسير أحمد حطيبة
    en: Tafsir Ahmad Hutayba
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37037
  review:
    status: model-labelled

- id: durus-ahmad-hutayba
  name:
    ar: دروس الشيخ أحمد حطيبة
    en: Durus Ahmad Hutayba
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 36990
  review:
    status: model-labelled

- id: sharh-al-targhib-wa-al-tarhib
  name:
    ar: شرح الترغيب والترهيب للمنذري
    en: Sharh al-Targhib wa-l-Tarhib
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 36971
  relations:
    commentary-on:
      - al-targhib-wa-al-tarhib
  review:
    status: model-labelled

- id: sharh-riyad-al-salihin-ahmad-hutayba
  name:
    ar: شرح رياض الصالحين
    en: Sharh Riyad al-Salihin
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 36997
  relations:
    commentary-on:
      - riyad-al-salihin
  review:
    status: model-labelled

- id: sharh-kitab-al-jami-li-ahkam-al-siyam
  name:
    ar: شرح كتاب الجامع لأحكام الصيام وأعمال رمضان
    en: Sharh Kitab al-Jami li-Ahkam al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36977
  review:
    status: model-labelled

- id: sharh-kitab-al-jami-li-ahkam-al-umra-wa-al-hajj
  name:
    ar: شرح كتاب الجامع لأحكام العمرة والحج والزيارة
    en: Sharh Kitab al-Jami li-Ahkam al-Umra wa-l-Hajj
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36974
  review:
    status: model-labelled

- id: durus-ahmad-hutayba-fi-fath-al-majid
  name:
    ar: دروس أحمد حطيبة في فتح المجيد شرح كتاب التوحيد
    en: Durus Ahmad Hutayba fi Fath al-Majid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36988
  relations:
    commentary-on:
      - fath-al-majid
  review:
    status: model-labelled
