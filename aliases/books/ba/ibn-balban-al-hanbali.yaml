- id: akhsar-al-mukhtasarat
  name:
    ar: أخصر المختصرات
    en: Akhsar al-Mukhtasarat
    translit: Akhṣar al-mukhtaṣarāt
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Supreme Synopsis
  editions:
    - shamela: 6084
      editor: محمد ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1416
      canonical: true
      reason: A widely used edition.
    - shamela: 147656
      editor: عبد العزيز بن عدنان العيدان وأنس بن عادل اليتامي
      publisher: دار ركائز
      place: الكويت
      year: 1438/2017
  ids:
    openiti: 1083IbnBalbanDimashqi.AkhsarMukhtasarat
  sources:
    - work: openiti
      at: 1083IbnBalbanDimashqi.AkhsarMukhtasarat
      for:
        - author
    - work: shamela
      at: "6084"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mustafid-fi-ilm-al-tajwid
  name:
    ar: بغية المستفيد في علم التجويد
    en: Bughyat al-Mustafid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 17674
      editor: رمزي سعد الدين دمشقية
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1083IbnBalbanDimashqi.BughyatMustafid
  sources:
    - work: kahhala
      at: 9/100
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-ifadat
  name:
    ar: مختصر الإفادات في ربع العبادات والآداب وزيادات
    en: Mukhtasar al-Ifadat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 147311
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1419/1998
  ids:
    openiti: 1083IbnBalbanDimashqi.MukhtasarIfadat
  sources:
    - work: kahhala
      at: 9/100
      for:
        - author
  review:
    status: model-labelled

- id: kafi-al-mubtadi
  name:
    ar: كافي المبتدي
    en: Kafi al-Mubtadi
    translit: Kāfī al-mubtadī
  genres:
    - hanbali-fiqh
  prominence: 1
  ids:
    openiti: 1083IbnBalbanDimashqi.KafiMubtadi
  sources:
    - work: kahhala
      at: 9/100
      for:
        - name
        - author
    - work: openiti
      at: 1083IbnBalbanDimashqi.KafiMubtadi
      for:
        - name
        - author
  review:
    status: model-labelled
