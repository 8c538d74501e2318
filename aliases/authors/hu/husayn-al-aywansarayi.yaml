id: husayn-al-aywansarayi
name:
  ar: حسين الأيوانسرايي
  en: Husayn al-Aywansarayi
  translit: Ḥusayn al-Aywānsarāyī
died: 1201
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Hüseyin Ayvansarâyî
ids:
  tdv: huseyin-ayvansarayi
sources:
  - work: tdv
    at: huseyin-ayvansarayi
    for:
      - name
      - died
review:
  status: model-labelled
