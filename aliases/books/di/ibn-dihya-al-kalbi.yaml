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
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.AdaMaWajaba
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
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.MutribMinAshcar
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
      publisher: مكتبة أضواء السلف
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.MaWadahaWaMaIstabana
  review:
    status: model-labelled
