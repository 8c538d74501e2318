- id: maalim-al-din-al-amili
  name:
    ar: معالم الدين وملاذ المجتهدين
    en: Ma'alim al-Din wa-Maladh al-Mujtahidin
    translit: Maʻālim al-dīn wa-malādh al-mujtahidīn
  genres:
    - usul-al-fiqh
    - jafari-fiqh
  prominence: 3
  aliases:
    popular-name:
      - معالم الأصول
  sources:
    - work: hadiyya
      at: 1/290
      for:
        - name
        - author
    - work: kahhala
      at: 3/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaqa-al-juman
  name:
    ar: منتقى الجمان
    en: Muntaqa al-Juman
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/290
      for:
        - name
        - author
    - work: kahhala
      at: 3/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-al-tawusi
  name:
    ar: التحرير الطاووسي
    en: al-Tahrir al-Tawusi
    translit: al-Taḥrīr al-Ṭāwūsī
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1011IbnShahidThani.TahrirTawusi
  sources:
    - work: openiti
      at: 1011IbnShahidThani.TahrirTawusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-qawl-al-sadid-fi-al-ijtihad-wa-l-taqlid
  name:
    ar: مشكاة القول السديد في الاجتهاد والتقليد
    en: Mishkat al-Qawl al-Sadid fi al-Ijtihad wa-l-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/227
      for:
        - name
        - author
    - work: idah
      at: 2/488
      for:
        - author
      says:
        name: مشكاة القول السديد في تحقيق معنى الاجتهاد والتقليد
  review:
    status: model-labelled
