- id: rawdat-al-khayal-fima-waqaa-fi-al-khal
  name:
    ar: روضة الخيال فيما وقع في الخال
    en: Rawdat al-Khayal fima Waqa'a fi al-Khal
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/179
      for:
        - name
        - author
    - work: idah
      at: 1/594
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-marma-fi-ilm-al-muamma
  name:
    ar: غاية المرمى في علم المعمى
    en: Ghayat al-Marma fi Ilm al-Mu'amma
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/179
      for:
        - name
        - author
    - work: idah
      at: 2/141
      for:
        - name
        - author
  review:
    status: model-labelled
