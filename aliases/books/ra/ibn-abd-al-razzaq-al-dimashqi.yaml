- id: qalaid-al-manzum
  name:
    ar: قلائد المنظوم في منتقى فرائض العلوم
    en: Qala'id al-Manzum fi Muntaqa Fara'id al-Ulum
    translit: Qalāʼid al-manẓūm fī muntaqá farāʼiḍ al-ʻulūm
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - author
    - work: idah
      at: 2/239
      for:
        - author
    - work: kahhala
      at: 5/111
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-abd-al-razzaq-al-dimashqi
  name:
    ar: ديوان ابن عبد الرزاق الدمشقي
    en: Diwan Ibn Abd al-Razzaq al-Dimashqi
    translit: Dīwān Ibn ʻAbd al-Razzāq al-Dimashqī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - author
    - work: kahhala
      at: 5/111
      for:
        - author
    - work: tdv
      at: ibn-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-laali-al-mafhum
  name:
    ar: نثر لآلي المفهوم بشرح قلائد المنظوم
    en: Nathr La'ali al-Mafhum bi-Sharh Qala'id al-Manzum
    translit: Nathr laʼālī al-mafhūm bi-sharḥ Qalāʼid al-manẓūm
  genres:
    - inheritance
  prominence: 2
  relations:
    commentary-on:
      - qalaid-al-manzum
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - name
        - author
    - work: idah
      at: 2/624
      for:
        - author
    - work: tdv
      at: ibn-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-asrar-wa-lawaih-al-afkar
  name:
    ar: مفاتح الأسرار ولوائح الأفكار
    en: Mafatih al-Asrar wa-Lawa'ih al-Afkar
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-durr-al-mukhtar
  sources:
    - work: kahhala
      at: 5/111
      for:
        - author
    - work: hadiyya
      at: 1/552
      for:
        - author
    - work: idah
      at: 2/520
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaiq-al-inam-fi-fadail-al-sham
  name:
    ar: حدائق الإنعام في فضائل الشام
    en: Hada'iq al-In'am fi Fada'il al-Sham
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/111
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled
