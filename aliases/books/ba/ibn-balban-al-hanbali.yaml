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
      editor: العجمي
      publisher: دار البشائر الإسلامية
      canonical: true
      reason: A widely used edition.
    - shamela: 147656
      publisher: ركائز
  ids:
    openiti: 1083IbnBalbanDimashqi.AkhsarMukhtasarat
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
  ids:
    openiti: 1083IbnBalbanDimashqi.BughyatMustafid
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
  ids:
    openiti: 1083IbnBalbanDimashqi.MukhtasarIfadat
  review:
    status: model-labelled
