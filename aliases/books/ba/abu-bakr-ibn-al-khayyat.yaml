- id: al-muqni-fi-al-nahw-li-abi-bakr-ibn-al-khayyat
  name:
    ar: المقنع في النحو لأبي بكر ابن الخياط
    en: al-Muqni fi al-Nahw li-Abi Bakr Ibn al-Khayyat
    translit: al-Muqniʻ fī al-naḥw li-Abī Bakr Ibn al-Khayyāṭ
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1810
      for:
        - author
      says:
        name: المقنع
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: kahhala
      at: 9/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nahw-al-kabir-li-abi-bakr-ibn-al-khayyat
  name:
    ar: النحو الكبير لأبي بكر ابن الخياط
    en: al-Nahw al-Kabir li-Abi Bakr Ibn al-Khayyat
    translit: al-Naḥw al-kabīr li-Abī Bakr Ibn al-Khayyāṭ
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: idah
      at: 2/342
      for:
        - name
        - author
    - work: kahhala
      at: 9/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-quran-abu-bakr-ibn-al-khayyat
  name:
    ar: معاني القرآن لأبي بكر ابن الخياط
    en: Ma'ani al-Qur'an li-Abi Bakr Ibn al-Khayyat
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/23
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
  review:
    status: model-labelled
