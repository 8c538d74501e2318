name:
  - nama

title:
  - judul
  - judul kitab
  - nama kitab

author:
  - pengarang
  - penulis

died:
  - wafat

born:
  - lahir
