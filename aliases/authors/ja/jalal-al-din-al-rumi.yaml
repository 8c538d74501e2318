id: jalal-al-din-al-rumi
name:
  ar: جلال الدين الرومي
  en: Jalal al-Din al-Rumi
  translit: Jalāl al-Dīn al-Rūmī
born: 604
died: 672
prominence: 5
school: hanafi
tradition: sunni
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  known-as:
    - الرومي
    - مولانا الرومي
    - مولانا روم
    - مولوي معنوي
    - جلال الدين محمد بلخي
  full:
    - محمد بن محمد بن الحسين
  laqab:
    - جلال الدين
  nisba:
    - الرومي
    - البلخي
    - القونوي
  regional:
    - Mevlana
    - Mevlana Celaleddin Rumi
    - Molavi
    - Maulana Rum
ids:
  viaf: "98930150"
  lc: n81059876
  tdv: mevlana-celaleddin-i-rumi
note: Persian Sufi poet of Konya, whose followers formed the Mevlevi order.
sources:
  - work: kahhala
    at: 3/153
    for:
      - name
      - died
  - work: hadiyya
    at: 2/130
    for:
      - name
      - born
      - died
  - work: tdv
    at: mevlana-celaleddin-i-rumi
    for:
      - name
      - died
review:
  status: model-labelled
