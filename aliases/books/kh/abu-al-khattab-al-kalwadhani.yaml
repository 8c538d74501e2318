- id: al-tamhid-fi-usul-al-fiqh
  name:
    ar: التمهيد في أصول الفقه
    en: al-Tamhid fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 14103
  ids:
    openiti: 0510AbuKhattabKalwadhani.TamhidhFiUsulFiqh
  review:
    status: model-labelled

- id: al-hidaya-al-kalwadhani
  name:
    ar: الهداية على مذهب الإمام أحمد
    en: al-Hidaya ala Madhhab al-Imam Ahmad
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - الهداية
  editions:
    - shamela: 26094
  ids:
    openiti: 0510AbuKhattabKalwadhani.Hidaya
  review:
    status: model-labelled
