- id: al-mawahib-al-latifa
  name:
    ar: المواهب اللطيفة على مسند الإمام أبي حنيفة
    en: al-Mawahib al-Latifa ala Musnad al-Imam Abi Hanifa
    translit: al-Mawāhib al-laṭīfah ʻalá Musnad al-Imām Abī Ḥanīfah
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/370
      for:
        - author
      says:
        name: المواهب اللطيفة على سنن الامام أبي حنيفة
    - work: idah
      at: 2/603
      for:
        - name
        - author
    - work: kahhala
      at: 10/113
      for:
        - author
    - work: tdv
      at: sindi-muhammed-abid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawali-al-anwar-ala-al-durr-al-mukhtar
  name:
    ar: طوالع الأنوار على الدر المختار
    en: Tawali al-Anwar ala al-Durr al-Mukhtar
    translit: Ṭawāliʻ al-anwār ʻalá al-Durr al-mukhtār
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-durr-al-mukhtar
  sources:
    - work: hadiyya
      at: 2/370
      for:
        - name
        - author
    - work: idah
      at: 2/87
      for:
        - name
        - author
    - work: kahhala
      at: 10/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasr-al-sharid-min-asanid-muhammad-abid
  name:
    ar: حصر الشارد من أسانيد محمد عابد
    en: Hasr al-Sharid min Asanid Muhammad Abid
    translit: Ḥaṣr al-shārid min asānīd Muḥammad ʻĀbid
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/370
      for:
        - author
      says:
        name: حصر الشارد في أسانيد محمد عابد
    - work: kahhala
      at: 10/113
      for:
        - name
        - author
    - work: tdv
      at: sindi-muhammed-abid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-bulugh-al-maram-muhammad-abid-al-sindi
  name:
    ar: شرح بلوغ المرام لمحمد عابد السندي
    en: Sharh Bulugh al-Maram li-Muhammad Abid al-Sindi
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - bulugh-al-maram
  sources:
    - work: kahhala
      at: 10/113
      for:
        - name
        - author
    - work: hadiyya
      at: 2/370
      for:
        - name
        - author
    - work: idah
      at: 1/196
      for:
        - name
        - author
    - work: tdv
      at: sindi-muhammed-abid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-taysir-al-wusul-muhammad-abid-al-sindi
  name:
    ar: شرح تيسير الوصول لمحمد عابد السندي
    en: Sharh Taysir al-Wusul li-Muhammad Abid al-Sindi
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - taysir-al-wusul-ibn-al-dayba
  sources:
    - work: kahhala
      at: 10/113
      for:
        - name
        - author
    - work: hadiyya
      at: 2/370
      for:
        - name
        - author
    - work: tdv
      at: sindi-muhammed-abid
      for:
        - name
        - author
  review:
    status: model-labelled
