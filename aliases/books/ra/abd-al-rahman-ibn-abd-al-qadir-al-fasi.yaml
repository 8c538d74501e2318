- id: al-ightibat-bi-sharh-nuzhat-al-istinbat
  name:
    ar: الاغتباط بشرح نزهة الاستنباط
    en: al-Ightibat bi-Sharh Nuzhat al-Istinbat
    translit: al-Ightibāṭ bi-sharḥ Nuzhat al-istinbāṭ
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
    - work: tdv
      at: fasi-abdurrahman-b-abdulkadir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qatf-al-dani-fi-al-bayan-wa-l-maani
  name:
    ar: القطف الداني في البيان والمعاني
    en: al-Qatf al-Dani fi al-Bayan wa-l-Ma'ani
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - author
    - work: hadiyya
      at: 1/550
      for:
        - author
    - work: idah
      at: 2/234
      for:
        - author
  review:
    status: model-labelled

- id: al-uqnum-fi-mabadi-al-ulum
  name:
    ar: الأقنوم في مبادئ العلوم
    en: al-Uqnum fi Mabadi al-Ulum
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/550
      for:
        - author
    - work: idah
      at: 1/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-al-qiraat-al-sab
  name:
    ar: اللمعة في القراءات السبع
    en: al-Lum'a fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 2/412
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-bustan-fi-manaqib-al-shaykh-abd-al-rahman
  name:
    ar: أزهار البستان في مناقب الشيخ عبد الرحمن
    en: Azhar al-Bustan fi Manaqib al-Shaykh Abd al-Rahman
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - author
      says:
        name: أزهار البستان في مناقب سيدي عبد الرحمن
    - work: idah
      at: 1/66
      for:
        - author
      says:
        name: أزهار البستان في مناقب سيدي عبد الرحمن
  review:
    status: model-labelled

- id: al-bahir-fi-ikhtisar-al-ashbah-wa-l-nazair
  name:
    ar: الباهر في اختصار الأشباه والنظائر
    en: al-Bahir fi Ikhtisar al-Ashbah wa-l-Naza'ir
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 1/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibtihaj-al-qulub
  name:
    ar: ابتهاج القلوب بخبر الشيخ أبي المحاسن وشيخه المجذوب
    en: Ibtihaj al-Qulub bi-Khabar al-Shaykh Abi al-Mahasin wa-Shaykhihi al-Majdhub
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - author
    - work: idah
      at: 1/9
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-watar-fi-ilm-al-siyar
  name:
    ar: غاية الوطر في علم السير
    en: Ghayat al-Watar fi Ilm al-Siyar
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 2/142
      for:
        - name
        - author
  review:
    status: model-labelled
