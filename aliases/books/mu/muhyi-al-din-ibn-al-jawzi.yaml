- id: maadin-al-ibriz
  name:
    ar: معادن الإبريز في تفسير الكتاب العزيز
    en: Ma'adin al-Ibriz fi Tafsir al-Kitab al-Aziz
    translit: Maʻādin al-ibrīz fī tafsīr al-Kitāb al-ʻazīz
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/555
      for:
        - name
        - author
    - work: kahhala
      at: 13/307
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevzi-ebu-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-li-qawanin-al-istilah
  name:
    ar: الإيضاح لقوانين الاصطلاح
    en: al-Idah li-Qawanin al-Istilah
    translit: al-Īḍāḥ li-qawānīn al-iṣṭilāḥ
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/307
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevzi-ebu-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
