- id: ada-ma-wajaba-min-bayan-wad-al-waddain-fi-rajab
  name:
    ar: أداء ما وجب من بيان وضع الوضاعين في رجب
    en: Ada Ma Wajaba min Bayan Wad al-Wadda'in fi Rajab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 23163
      editor: محمد زهير الشاويش
      publisher: المكتب الإسلامي
      year: 1419/1998
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.AdaMaWajaba
  sources:
    - work: openiti
      at: 0633IbnDihyaJumayyilKalbi.AdaMaWajaba
      for:
        - author
    - work: shamela
      at: "23163"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutrib-min-ashar-ahl-al-maghrib
  name:
    ar: المطرب من أشعار أهل المغرب
    en: al-Mutrib min Ash'ar Ahl al-Maghrib
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 93
      publisher: دار العلم للجميع
      place: بيروت
      year: 1374/1955
      volumes: 1
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.MutribMinAshcar
  sources:
    - work: kashf
      at: 2/1718
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/280
      for:
        - name
        - author
    - work: zirikli
      at: ابن دحية الكلبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-wadaha-wa-istabana-fi-fadail-shahr-shaban
  name:
    ar: ما وضح واستبان في فضائل شهر شعبان
    en: Ma Wadaha wa-Istabana fi Fada'il Shahr Sha'ban
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9593
      editor: جمال عزون
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1424/2003
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.MaWadahaWaMaIstabana
  sources:
    - work: openiti
      at: 0633IbnDihyaJumayyilKalbi.MaWadahaWaMaIstabana
      for:
        - author
    - work: shamela
      at: "9593"
      for:
        - name
        - author
  review:
    status: model-labelled
