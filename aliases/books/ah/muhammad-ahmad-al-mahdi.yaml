- id: manshurat-al-mahdi
  name:
    ar: منشورات المهدي
    en: Manshurat al-Mahdi
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: ratib-al-imam-al-mahdi
  name:
    ar: راتب الإمام المهدي
    en: Ratib al-Imam al-Mahdi
    translit: Rātib al-Imām al-Mahdī
  genres:
    - piety
  prominence: 2
  sources:
    - work: fihrist
      at: work_5158
      for:
        - name
        - author
  review:
    status: model-labelled
