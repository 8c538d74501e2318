- id: mawrid-al-zaman-al-kharraz
  name:
    ar: مورد الظمآن في رسم القرآن
    en: Mawrid al-Zam'an
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - مورد الظمآن
  note: "Shamela has no separate copy, but has a commentary on it: Dalil al-Hayran."
  sources:
    - work: idah
      at: 2/605
      for:
        - author
    - work: kahhala
      at: 11/176
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-bayan
  name:
    ar: عمدة البيان في الرسم
    en: Umdat al-Bayan fi al-Rasm
    translit: ʻUmdat al-bayān fī al-rasm
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 11/176
      for:
        - name
        - author
    - work: tdv
      at: harraz-muhammed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasd-al-nafi-li-bughyat-al-nashi
  name:
    ar: القصد النافع لبغية الناشئ
    en: al-Qasd al-Nafi li-Bughyat al-Nashi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 11/176
      for:
        - name
        - author
    - work: idah
      at: 2/227
      for:
        - name
        - author
  review:
    status: model-labelled
