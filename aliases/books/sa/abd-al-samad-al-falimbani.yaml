- id: siyar-al-salikin
  name:
    ar: سير السالكين
    en: Siyar al-Salikin
    translit: Siyar al-sālikīn
  language: ms
  genres:
    - sufism
  prominence: 3
  aliases:
    full-title:
      - سير السالكين إلى عبادة رب العالمين
  review:
    status: model-labelled

- id: hidayat-al-salikin
  name:
    ar: هداية السالكين
    en: Hidayat al-Salikin
    translit: Hidāyat al-sālikīn
  language: ms
  genres:
    - sufism
  prominence: 3
  review:
    status: model-labelled
