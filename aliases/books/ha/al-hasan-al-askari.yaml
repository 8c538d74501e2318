- id: tafsir-al-imam-al-askari
  name:
    ar: تفسير الإمام العسكري
    en: Tafsir al-Imam al-Askari
  attribution: disputed
  attribution_note: Twelver scholars differ over its ascription to the Imam.
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
