- id: manasik-al-hajj-lutf-allah-al-qirimi
  name:
    ar: مناسك الحج للطف الله القريمي
    en: Manasik al-Hajj li-Lutf Allah al-Qirimi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/156
      for:
        - name
        - author
  review:
    status: model-labelled
